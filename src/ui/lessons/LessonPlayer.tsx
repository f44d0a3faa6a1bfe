export default function LessonPlayer() {
  return null;
}
