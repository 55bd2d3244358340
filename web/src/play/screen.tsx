import { go, listIn, type Address } from "../address.ts";
import { Choice } from "../controls/choice.tsx";
import { Flags, settingsIn } from "../controls/flags.tsx";
import { gameNamed, games } from "../games.ts";
import { Match } from "./match.tsx";

export function PlayScreen({ fields }: Address) {
  const { game: name = "reclamation" } = fields;
  const game = gameNamed(name);
  const flags = game ? [...game.playFlags, ...game.flags] : [];
  const settings = settingsIn(fields, flags);
  return (
    <>
      <div class="settings">
        <Choice label="Game" options={games} value={name} onChange={(game) => go({ game })} />
        <Flags
          game={name}
          flags={flags}
          settings={settings}
          onChange={(set) => go({ game: name, ...set })}
        />
      </div>
      <Match
        key={name}
        request={{ kind: "play", game: name, settings, moves: listIn(fields.moves) }}
        onMoves={(moves) => go({ game: name, ...settings, moves })}
        about={game && `${game.about} From ${game.contest}.`}
      />
    </>
  );
}
