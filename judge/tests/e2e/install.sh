# Installing, the manual page and completions.
# shellcheck disable=SC2154

commands() {
    sed -n 's/^const struct command command_\([a-z]*\) =.*/\1/p' "$ROOT"/judge/cli/*.c
}

# The long options that a command's --help names at the start of a line.
options_of() {
    judge "$1" --help | sed -n 's/^ *\(-., \)\?\(--[a-z-]*\).*/\2/p' | grep -vx -e --help || true
}

# Runs a make target on the judge under test, without building it.
make_with_judge() {
    mkdir -p build
    cp "$JUDGE" build/judge
    make -C "$ROOT" BUILD="$PWD/build" --old-file="$PWD/build/judge" "$@"
}

test_an_installed_judge_works_and_uninstalls_cleanly() {
    (umask 077 && make_with_judge install DESTDIR="$PWD/a stage" PREFIX=/opt/j)
    local prefix="$PWD/a stage/opt/j"
    same "$(find "$prefix" ! -perm -o=r)" ''
    ls "$prefix"/share/{man/man1/judge.1,zsh/site-functions/_judge,doc/judge/docs/install.md}
    put main.c 'int main() {}\n'
    add_case 1 '' ''
    expect 0 "$prefix/bin/judge" test main.c
    make_with_judge uninstall DESTDIR="$PWD/a stage" PREFIX=/opt/j
    same "$(find 'a stage' ! -type d)" ''
    expect 0 make_with_judge uninstall DESTDIR="$PWD/a stage" PREFIX=/opt/j
    said 'give the PREFIX'
}

test_the_source_archive_holds_the_sources() {
    [[ -e $ROOT/.git ]] || skip 'this is no git clone'
    expect 0 make_with_judge dist
    local name
    name=$(judge --version | tr ' ' -)
    tar -tzf "build/$name.tar.gz" "$name"/{Makefile,LICENSE,judge/cli/main.c,scripts/setup}
}

test_the_debian_package_names_what_the_judge_loads() {
    need dpkg-shlibdeps
    expect 0 make_with_judge deb
    expect 0 dpkg-deb --field build/judge_*.deb Depends
    said libc6 libyaml libjansson libexpat libxxhash libarchive libcsv libmicrohttpd diffutils
    expect 0 dpkg-deb --contents build/judge_*.deb
    said ./usr/bin/judge judge.1.gz root/root
}

test_the_manual_page_has_every_command_and_option() {
    need groff
    judge manual >judge.1
    expect 0 groff -man -ww -Tascii -P-cbou judge.1
    same "$stderr" ''
    for command in $(commands); do
        # shellcheck disable=SC2046
        said "judge $command" $(options_of "$command")
    done
}

# Each of these prints what its shell offers for the last word of a line.
offers_of_bash() {
    # shellcheck disable=SC2016
    bash -c 'source <(judge completions bash); COMP_WORDS=("$@") COMP_CWORD=$(($# - 1))
        _judge judge "${@: -1}" "${@: -2:1}"; printf "%s\n" "${COMPREPLY[@]}"' - judge "$@"
}

offers_of_fish() {
    # shellcheck disable=SC2016
    HOME=$PWD fish -c 'judge completions fish | source; complete -C "judge $argv"' -- "$@" | cut -f1
}

# zsh completes only on a terminal, where it is made to list its offers in a file.
offers_of_zsh() {
    judge completions zsh >_judge
    put .zshrc <<'END'
fpath=($PWD $fpath)
autoload compinit && compinit -uD
compadd() {
    local -a found
    [[ " ${*[1,(i)-]} " == *\ -[OAD]\ * ]] || builtin compadd -O found "$@"
    print -l -- $found >>offers
    builtin compadd "$@"
}
finish() { zle complete-word; exit }
zle -N finish && bindkey '^I' finish
END
    : >offers
    # shellcheck disable=SC2016
    ZDOTDIR=$PWD TERM=xterm zsh -fc 'zmodload zsh/zpty; zpty shell zsh -d -i
        zpty -wn shell "judge $*"$'\''\t'\''; zpty -r shell >/dev/null' - "$@"
    cat offers
}

check_completions() {
    need "$1"
    expect 0 "offers_of_$1" ''
    # shellcheck disable=SC2046
    said $(commands)
    expect 0 "offers_of_$1" submit --
    # shellcheck disable=SC2046
    said $(options_of submit)
    never_said --port
    expect 0 "offers_of_$1" test main.c --compare ''
    said tokens unordered
    expect 0 "offers_of_$1" completions f
    said fish
}

test_completions_in_bash() {
    check_completions bash
}

test_completions_in_zsh() {
    check_completions zsh
}

test_completions_in_fish() {
    check_completions fish
}
