import { go, type Address, type Fields } from "../address.ts";
import { Choice } from "../controls/choice.tsx";
import { Flags, settingsIn } from "../controls/flags.tsx";
import { Notice } from "../controls/notice.tsx";
import { Status } from "../controls/status.tsx";
import { useQuery } from "../core/use_query.ts";
import { gameNamed, games } from "../games.ts";
import { Answer } from "./answer.tsx";
import { InputForm, longestInLink } from "./input_form.tsx";
import { Steps } from "./steps.tsx";

export function ExplainScreen({ fields, attachment }: Address) {
  const { game: name = "cycle" } = fields;
  const game = gameNamed(name);
  const flags = game?.flags ?? [];
  const settings = settingsIn(fields, flags);
  const isLost = fields.long !== undefined && attachment === null;
  const input = attachment ?? fields.input ?? (isLost ? "" : (game?.example ?? ""));
  const contest = { game: name, settings, input };
  const query = useQuery(isLost ? null : { kind: "explain", ...contest });
  const explanation = query.answer ?? query.stale;

  function show(text: string, more: Fields, replace = false) {
    const isLong = text.length > longestInLink;
    const where = isLong ? { long: "yes" } : { input: text };
    go({ game: name, ...more, ...where }, { replace, attachment: isLong ? text : null });
  }

  // A pasted input is kept, in case it was only the game that was wrong.
  function choose(other: string | undefined) {
    if (query.state === "failed" && game) show(input, { game: other });
    else go({ game: other });
  }

  return (
    <>
      <div class="settings">
        <Choice label="Game" options={games} value={name} onChange={choose} />
        <Flags game={name} flags={flags} settings={settings} onChange={(set) => show(input, set)} />
      </div>
      <div class="columns explain" data-game={name} aria-busy={query.state === "working"}>
        <section class="panel">
          <InputForm input={input} game={game} onSolve={(text) => show(text, settings)} />
          {isLost && (
            <Notice text="this input was too long to travel with the link; open it again" />
          )}
          <Status query={query} />
          {explanation && <Answer game={name} explanation={explanation} />}
        </section>
        {explanation?.picture && (
          <Steps
            picture={explanation.picture}
            contest={contest}
            step={fields.step}
            onStep={(step) => show(input, { ...settings, step }, true)}
          />
        )}
      </div>
    </>
  );
}
