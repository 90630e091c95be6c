export function Page() {
  return <h1 class="loading">Tiles</h1>;
}
