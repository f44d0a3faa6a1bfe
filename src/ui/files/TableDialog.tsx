export default function TableDialog() {
  return null;
}
