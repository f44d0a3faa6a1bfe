import { select, zoom, zoomIdentity, type D3ZoomEvent, type ZoomTransform } from "d3";
import type { Actions } from "../../workbench/workbench.ts";
import { boxInView, cameraOf, cameraOption, lookAt, mostZoom } from "./camera.ts";

interface Rules {
  readonly embedded: boolean;
  /** Whether a press is for a point, a handle or a brush. */
  readonly isTaken: (event: Event) => boolean;
}

/** Whether a plain wheel has a page to scroll: this one, or the one around its frame. */
const pageScrolls = () => parent !== window || document.documentElement.scrollHeight > innerHeight + 1;

/** Lets the wheel, a pinch and a drag over empty space move the camera. Returns what takes that away again. */
export function attachZoom(plane: HTMLElement, { getState, setOption }: Actions, rules: Rules): () => void {
  const selection = select(plane);
  let moving = false;

  function transformOfCamera(): ZoomTransform {
    const { x, y } = getState().scene.axes;
    const camera = cameraOf(getState());
    const { xMin, yMax } = boxInView(getState().scene.axes, camera);
    return zoomIdentity
      .scale(camera?.[0] ?? 1)
      .translate(
        (plane.clientWidth * (x.min - xMin)) / (x.max - x.min),
        (plane.clientHeight * (yMax - y.max)) / (y.max - y.min),
      );
  }

  function moveCamera({ transform }: D3ZoomEvent<HTMLElement, unknown>): void {
    const { axes } = getState().scene;
    const { x, y } = axes;
    const { clientWidth: width, clientHeight: height } = plane;
    const [left, top] = transform.invert([width / 2, height / 2]);
    const centre = [
      x.min + (left / width) * (x.max - x.min),
      y.max - (top / height) * (y.max - y.min),
    ] as const;
    setOption(cameraOption, lookAt(axes, centre, transform.k));
  }

  function isForCamera(event: WheelEvent | MouseEvent | TouchEvent): boolean {
    if (getState().dragged !== null) return false;
    // A touchpad's pinch comes as a wheel with Ctrl.
    if (event instanceof WheelEvent)
      return event.ctrlKey || event.metaKey || !(rules.embedded || pageScrolls());
    const isTouch = "touches" in event;
    if (isTouch && event.touches.length > 1) {
      if (event.cancelable) event.preventDefault();
      return true;
    }
    const mayPan = isTouch ? !rules.embedded : event.button === 0;
    return mayPan && cameraOf(getState()) !== null && !rules.isTaken(event);
  }

  const behaviour = zoom<HTMLElement, unknown>()
    .scaleExtent([1, mostZoom])
    // Ctrl makes a touchpad's small steps count tenfold, and a notch of a mouse's wheel must not leap with them.
    .wheelDelta(({ deltaY, deltaMode, ctrlKey }: WheelEvent) =>
      Math.max(-0.5, Math.min(0.5, -deltaY * (deltaMode ? 0.1 : ctrlKey ? 0.02 : 0.003))),
    )
    .filter((event: WheelEvent | MouseEvent | TouchEvent) => {
      if (!isForCamera(event)) return false;
      // The size, and the camera too, may have been changed by other means since the last gesture.
      behaviour.translateExtent([
        [0, 0],
        [plane.clientWidth, plane.clientHeight],
      ]);
      if (!moving) selection.property("__zoom", transformOfCamera());
      return true;
    })
    .on("start end", ({ type }: D3ZoomEvent<HTMLElement, unknown>) => (moving = type === "start"))
    .on("zoom", moveCamera);
  selection.call(behaviour).on("dblclick.zoom", null);
  // At either end of the zoom d3 leaves a pinch alone, and the browser would enlarge the page.
  selection.on("wheel.pinch", (event: WheelEvent) => event.ctrlKey && event.preventDefault(), {
    passive: false,
  });
  return () => selection.on(".zoom .pinch", null);
}
