export default function LessonIndex() {
  return null;
}
