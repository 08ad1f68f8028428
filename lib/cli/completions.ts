import type { Action } from "./parser.ts";
import { stdout } from "../system/output.ts";
import type { command } from "./completions_flags.ts";

// Each script hands the typed words to `tauler complete` as arguments, and never evaluates them: a
// line may hold a redirection or a command substitution that the user has not chosen to run.
const SCRIPTS = {
  // Bash's own words are cut at = and :, and a reply replaces only the last piece, which is $2.
  bash: `_tauler() {
    local line=\${COMP_LINE:0:COMP_POINT} words candidate
    read -ra words <<< "$line"
    [[ $line == *[[:space:]] ]] && words+=("")
    local word=\${words[\${#words[@]}-1]}
    local lead=\${word%"$2"}
    COMPREPLY=()
    while IFS=$'\\t' read -r candidate _; do
        [[ $candidate == :* ]] || COMPREPLY+=("\${candidate#"$lead"}")
    done < <(tauler complete -- "\${words[@]:1}" 2>/dev/null </dev/null)
}
complete -o default -o bashdefault -F _tauler tauler`,
  zsh: `#compdef tauler
_tauler() {
    local -a candidates
    local word description
    tauler complete -- "\${(@Q)words[2,CURRENT]}" 2>/dev/null </dev/null |
        while IFS=$'\\t' read -r word description; do
            [[ $word == :* ]] || candidates+=("\${word//:/\\\\:}\${description:+:$description}")
        done
    if (( $#candidates )); then
        _describe tauler candidates
    else
        compset -P '--[^=]#='
        _files
    fi
}
if [[ $funcstack[1] == _tauler ]]; then _tauler "$@"; else compdef _tauler tauler; fi`,
  fish: `function __tauler_has_candidates
    set -l words (commandline -opc)
    set -l word (commandline -ct)
    set -g __tauler_candidates (tauler complete -- $words[2..] "$word" 2>/dev/null </dev/null |
        string match -v ':*')
    set -q __tauler_candidates[1]
end
complete -c tauler -e
complete -c tauler -n __tauler_has_candidates -f -a '$__tauler_candidates'`,
} as const;

export const run: Action<typeof command> = (shell) => stdout.line(SCRIPTS[shell]);
