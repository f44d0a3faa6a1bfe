import { useRef } from "react";
import { Button, type ButtonProps } from "../kit/Button.tsx";

interface FileButtonProps extends ButtonProps {
  readonly multiple?: boolean;
  readonly onFiles: (files: File[]) => void;
}

/** Any file may be chosen, since the format is told from the content. */
export function FileButton({ multiple, onFiles, ...button }: FileButtonProps) {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button {...button} onClick={() => input.current?.click()} />
      <input
        ref={input}
        type="file"
        hidden
        multiple={multiple}
        onChange={({ currentTarget }) => {
          const files = [...(currentTarget.files ?? [])];
          currentTarget.value = "";
          if (files.length > 0) onFiles(files);
        }}
      />
    </>
  );
}
