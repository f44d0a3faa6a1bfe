export default function DeckDialog() {
  return null;
}
