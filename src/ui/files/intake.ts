/** Takes files that are dropped on the page, and tables that are pasted into it. */
export function useFileIntake(): void {}
