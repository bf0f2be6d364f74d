"""What Eldest does for its clients, as synchronous use cases with no I/O of their own.

`api.Service` answers requests that have the shape of HTTP's. A server, or a browser's worker, gives it a
`platform.Platform`: somewhere to store documents, and somewhere to think. None of this is public.
"""
