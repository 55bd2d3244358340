import type { Fields } from "../address.ts";
import type { Settings } from "../core/protocol.ts";
import { useQuery } from "../core/use_query.ts";
import type { Flag } from "../games.ts";
import { Choice } from "./choice.tsx";

/** The fields that are values of these flags. */
export function settingsIn(fields: Fields, flags: Flag[]): Settings {
  return Object.fromEntries(
    flags.flatMap(({ name }) => (fields[name] === undefined ? [] : [[name, fields[name]]])),
  );
}

interface Props {
  /** The game whose defaults apply. Switches need none. */
  game?: string;
  flags: Flag[];
  settings: Fields;
  onChange: (settings: Fields) => void;
}

export function Flags({ game, flags, settings, onChange }: Props) {
  const { answer } = useQuery(game === undefined ? null : { kind: "defaults" });
  const defaults = answer?.[game ?? ""] ?? {};
  return (
    <>
      {flags.map(({ name, label, options }) => (
        <Choice
          key={name}
          label={label}
          options={options}
          value={settings[name] ?? defaults[name]}
          onChange={(value) =>
            onChange({ ...settings, [name]: value === defaults[name] ? undefined : value })
          }
        />
      ))}
    </>
  );
}
