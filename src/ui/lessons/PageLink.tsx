import type { ComponentProps } from "react";
import { lessonFragment, type Page } from "../../app/route.ts";
import { useAppActions } from "../context.ts";

export type LessonPage = Extract<Page, { name: "lessons" | "lesson" }>;

/** A real link, so that it can be copied or opened in a new tab. A plain click keeps the page embedded or presented. */
export function PageLink({ page, children, ...rest }: ComponentProps<"a"> & { readonly page: LessonPage }) {
  const { goTo } = useAppActions();
  return (
    <a
      href={`#${page.name === "lesson" ? lessonFragment(page.id, page.step) : "lessons"}`}
      onClick={(event) => {
        if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
        event.preventDefault();
        goTo(page);
      }}
      {...rest}
    >
      {children}
    </a>
  );
}
