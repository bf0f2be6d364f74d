// tsconfig.json allows ES2022, all of which Safari 15.4 has. Of later editions it has only these.

interface Array<T> {
  findLast(test: (value: T, index: number, array: T[]) => unknown): T | undefined;
  findLastIndex(test: (value: T, index: number, array: T[]) => unknown): number;
}
