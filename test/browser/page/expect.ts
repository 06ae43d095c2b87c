export function expectEqual(actual: unknown, expected: unknown): void {
  const [got, wanted] = [actual, expected].map((value) => JSON.stringify(value))
  if (got !== wanted) throw new Error(`got ${got}, expected ${wanted}`)
}

export async function expectError(run: () => unknown, expected: RegExp): Promise<void> {
  const message = await Promise.resolve()
    .then(run)
    .then(
      () => 'no error',
      (error: Error) => error.message,
    )
  if (!expected.test(message)) throw new Error(`got ${message}, expected ${expected}`)
}
