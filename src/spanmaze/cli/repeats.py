"""An option that takes one value is given once. Left alone, Click would keep the last and drop the others."""

import click

from spanmaze.base.errors import SpanmazeError


def refuse_repeats(command: click.Command, arguments: list[str]) -> None:
    lenient = click.Context(command, resilient_parsing=True)  # other mistakes are for the real parse to report
    _, _, given = command.make_parser(lenient).parse_args(list(arguments))
    for option in given:
        if not isinstance(option, click.Option) or option.multiple or given.count(option) == 1:
            continue
        if not option.is_flag:
            raise SpanmazeError(
                f"{command.name} takes one {'/'.join(option.opts)}, and it is given {given.count(option)} times. "
                "Keep one, or run the command once for each."
            )
        if set(option.opts) & set(arguments) and set(option.secondary_opts) & set(arguments):
            raise SpanmazeError(f"{option.opts[0]} and {option.secondary_opts[0]} are opposites. Keep one.")
