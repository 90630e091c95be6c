export function Page() {
  return <h1 class="loading">Sliding</h1>;
}
