export function Page() {
  return <h1 class="loading">Checkers</h1>;
}
