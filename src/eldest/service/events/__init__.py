"""Events as stored documents: who may change one, what each reader is told, and its sheets and online tables."""
