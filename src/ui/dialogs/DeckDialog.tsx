import {
  ArrowDown,
  ArrowLeft,
  ArrowUp,
  FilePlus,
  Link,
  Plus,
  Presentation,
  SquarePen,
  Trash2,
} from "lucide-react";
import { useState } from "react";
import { isPhone } from "../../app/layout.ts";
import { titleOf } from "../../scene/settings.ts";
import { deckLimits, type Slide } from "../../scene/view.ts";
import { addSlide, adoptDeck, changeSlide, moveSlide, removeSlide, useDeck } from "../../state/deck.ts";
import { goTo, openWork } from "../../state/navigation.ts";
import { startPresenting } from "../../state/presenting.ts";
import { useStore } from "../../state/store.ts";
import { openDialog } from "../../state/view.ts";
import { Button } from "../kit/Button.tsx";
import { Callout } from "../kit/Callout.tsx";
import { Dialog } from "../kit/Dialog.tsx";
import { Miniature } from "../charts/Miniature.tsx";
import { lenses } from "../lenses/index.ts";
import { SaveButton, Sharing } from "./Sharing.tsx";

interface SlideRowProps {
  readonly slide: Slide;
  readonly index: number;
  readonly count: number;
  readonly onRemove: () => void;
}

function SlideRow({ slide: { scene, view, caption }, index, count, onRemove }: SlideRowProps) {
  const name = `slide ${index + 1}`;
  const edit = () => {
    openWork({ scene, view });
    openDialog(null);
  };
  return (
    <li>
      <Miniature data={scene.data} axes={scene.axes} />
      <label className="what">
        <span className="small muted">
          {index + 1}. {titleOf(scene)}, {lenses[view.lens].title} lens
        </span>
        <input
          className="field"
          aria-label={`Caption of ${name}`}
          placeholder="Caption"
          maxLength={deckLimits.caption}
          value={caption}
          onChange={({ target }) => changeSlide(index, { caption: target.value })}
        />
      </label>
      <span className="buttons">
        <Button
          icon={ArrowUp}
          label={`Move ${name} up`}
          disabled={index === 0}
          onClick={() => moveSlide(index, index - 1)}
        />
        <Button
          icon={ArrowDown}
          label={`Move ${name} down`}
          disabled={index === count - 1}
          onClick={() => moveSlide(index, index + 1)}
        />
        <Button icon={SquarePen} label={`Open ${name} in the playground`} onClick={edit} />
        <Button icon={Trash2} label={`Remove ${name}`} onClick={onRemove} />
      </span>
    </li>
  );
}

function presentDeck(): void {
  goTo({ name: "slide", index: 0 });
  openDialog(null);
  // A phone has no room for the large type, and shows the slides in its own layout.
  if (!isPhone(document.documentElement.dataset.layout)) startPresenting();
}

/** The page must not go on showing a slide that may be about to vanish. */
function leaveSlides(): void {
  if (useStore.getState().page.name === "slide") goTo({ name: "playground" });
}

export default function DeckDialog() {
  const deck = useDeck();
  const hasScene = useStore((state) => state.page.name !== "lessons");
  const [sharing, setSharing] = useState(false);
  const [removed, setRemoved] = useState<{ putBack: () => void } | null>(null);
  const { slides } = deck;

  if (sharing) {
    return (
      <Dialog title="Share this deck">
        <Sharing target={deck} />
        <div>
          <Button icon={ArrowLeft} onClick={() => setSharing(false)}>
            Back to the slides
          </Button>
        </div>
      </Dialog>
    );
  }

  const remove = (index: number) => {
    leaveSlides();
    setRemoved({ putBack: removeSlide(index) });
  };
  const putBack = () => {
    removed?.putBack();
    setRemoved(null);
  };
  const startAnother = () => {
    leaveSlides();
    setRemoved(null);
    adoptDeck({ version: 1, slides: [] });
  };

  return (
    <Dialog title="Deck of slides" className="deck">
      {slides.length === 0 && (
        <p className="muted">
          Set up a scene in the playground or a lesson, then add it here. A slide keeps the lens and the SGD
          step, and stays live while you present it.
        </p>
      )}
      <ol className="entries">
        {slides.map((slide, index) => (
          <SlideRow
            key={index}
            slide={slide}
            index={index}
            count={slides.length}
            onRemove={() => remove(index)}
          />
        ))}
      </ol>
      {removed && (
        <Callout
          actions={
            <Button kind="outlined" onClick={putBack}>
              Put it back
            </Button>
          }
        >
          The slide was removed.
        </Callout>
      )}
      {slides.length >= deckLimits.slides && (
        <Callout>A deck holds at most {deckLimits.slides} slides.</Callout>
      )}
      <div className="row wrap">
        <Button
          kind={slides.length ? "outlined" : "primary"}
          icon={Plus}
          disabled={!hasScene || slides.length >= deckLimits.slides}
          onClick={() => addSlide()}
        >
          Add this scene
        </Button>
        {slides.length > 0 && (
          <>
            <Button kind="primary" icon={Presentation} onClick={presentDeck}>
              Present the deck
            </Button>
            <Button kind="outlined" icon={Link} onClick={() => setSharing(true)}>
              Link to the deck
            </Button>
            <SaveButton shared={deck} />
            <Button
              kind="outlined"
              icon={FilePlus}
              title="This one stays under Earlier work"
              onClick={startAnother}
            >
              New deck
            </Button>
          </>
        )}
      </div>
    </Dialog>
  );
}
