"""The arguments of `course`. Each command imports only what it needs."""

import argparse
import sys
from pathlib import Path


def main(arguments: list[str] | None = None) -> None:
    arguments = sys.argv[1:] if arguments is None else arguments
    split = arguments.index("--") if "--" in arguments else len(arguments)
    parser = _parser()
    args = parser.parse_args(arguments[:split])
    args.lab_options = arguments[split + 1 :]
    if args.lab_options and args.run is not _start:
        parser.error("only `course start` takes options after --")
    try:
        args.run(args)
    except (OSError, ValueError) as error:
        sys.exit(f"course: {error}")


def _start(args: argparse.Namespace) -> None:
    from course_lib.cli.copies import copy_lessons
    from course_lib.cli.lab import launch

    folder = args.folder or Path("my-course-solved" if args.solved else "my-course")
    copy_lessons(folder, args.solved, args.update)
    if not args.no_launch:
        launch(folder, args.lab_options)


def _export(args: argparse.Namespace) -> None:
    from course_lib.cli.website.export import export

    export(args.folder)


def _report(args: argparse.Namespace) -> None:
    from course_lib.cli.report import report

    report(args.folder, args.csv)


def _folder(text: str) -> Path:
    folder = Path(text).expanduser()
    if folder.exists() and not folder.is_dir():
        raise argparse.ArgumentTypeError(f"{text} is a file, not a folder")
    return folder


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="course", description="Linear regression with several features."
    )
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    start = commands.add_parser(
        "start",
        help="copy the lessons and open them in JupyterLab",
        description="Copy the lessons and open them. None of your work is ever lost.",
        epilog="Options after -- go to JupyterLab: course start -- --port=8890",
    )
    start.add_argument(
        "folder",
        metavar="FOLDER",
        nargs="?",
        type=_folder,
        help="where your copies go (default: my-course, or my-course-solved)",
    )
    start.add_argument("--solved", action="store_true", help="fill in the answers")
    start.add_argument(
        "--update",
        action="store_true",
        help="bring in newer editions with your answers, and keep the old files",
    )
    start.add_argument("--no-launch", action="store_true", help="only copy")
    start.set_defaults(run=_start)

    export = commands.add_parser("export", help="write the course as a website")
    export.add_argument("folder", metavar="FOLDER", type=_folder, help="where it goes")
    export.set_defaults(run=_export)

    report = commands.add_parser("report", help="show what a class got wrong")
    report.add_argument(
        "folder", metavar="FOLDER", type=_folder, help="the handed-in notebooks"
    )
    report.add_argument("--csv", metavar="FILE", type=Path, help="write the table too")
    report.set_defaults(run=_report)
    return parser
