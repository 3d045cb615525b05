"""Who is who, from how the handed-in files are laid out."""

import re
from dataclasses import dataclass, field
from pathlib import Path

from course_lib import words
from course_lib.cli.copies import EARLIER
from course_lib.cli.outputs import printable

from .files import Entry
from .names import Ambiguous, from_download, lessons_in, named, overlap, same, stem

IN_PLACE_OF_WORK = (".doc", ".docx", ".htm", ".html", ".pdf", ".py")


@dataclass
class Student:
    name: str
    entries: list[Entry] = field(default_factory=list)

    def work(self) -> list[Entry]:
        """The notebooks and logs that could be read."""
        return [f for entry in self.entries for f in entry.work() if not f.problem]

    def problems(self) -> list[str]:
        files = [file for entry in self.entries for file in entry.files()]
        if found := [
            f"Skipped {file}: {file.problem}." for file in files if file.problem
        ]:
            return found
        if self.work():
            return []
        only = f", only {words.listed([str(file) for file in files[:3]])}" * bool(files)
        return [f"{self.name} handed in no notebook{only}."]


def students_in(top: Entry, path: Path) -> list[Student]:
    """Everyone who handed in anything. `Ambiguous` says why that cannot be told."""
    students = _students(top, path.resolve().name.removesuffix(".zip"))
    return sorted(students, key=lambda student: same(student.name))


def one_for_each_file(entry: Entry) -> list[Student]:
    """For work that carries its own ids, and so needs no help from the layout."""
    if entry.entries is None or not entry.work():
        return [Student(str(entry), [entry])]
    return [each for inner in _candidates(entry) for each in one_for_each_file(inner)]


def _students(folder: Entry, own_name: str) -> list[Student]:
    people, nameless = _owners(folder)
    working = [e for person in people for e in person.entries if e.work()]
    loose = [file for entry in nameless for file in entry.work()]
    if len(loose) > len(working) and all(e.entries is None for e in working):
        for file in loose:
            if re.search(r"\(\d+\)$", stem(file)):
                raise Ambiguous(f"{file} is named as a second student's download is")
        return [Student(printable(own_name), [folder])]
    if len(nameless) > 1:
        raise Ambiguous(
            f"{nameless[0]} and {nameless[1]} carry no student's name, and lie "
            f"beside {working[0]}"
        )
    people += [Student(printable(stem(entry)), [entry]) for entry in nameless]
    folders = [e for e in working if e.entries is not None and not from_download(e)]
    if len(people) == 1 and folders and len(folders) == len(working):
        return _inside(people[0])
    _refuse_groups(folders)
    return people


def _inside(only: Student) -> list[Student]:
    """A folder that stands alone is one student's, or else wraps the class."""
    inside = [inner for entry in only.entries for inner in entry.entries or []]
    people = _students(Entry(only.entries[0].path, inside), only.name)
    if len(people) < 2:
        return [only]
    lessons = [lessons_in(*person.entries) for person in people]
    all_files = all(e.entries is None for person in people for e in person.entries)
    if all_files and all(len(each) == 1 for each in lessons) and not overlap(lessons):
        raise Ambiguous(f"{only.entries[0]} may be one student's folder, or a class's")
    return people


def _refuse_groups(folders: list[Entry]) -> None:
    """Folders for sections or tutors would each pass for one student."""
    doubts = []
    for folder in folders:
        people, nameless = _owners(folder, patient=True)
        if not nameless and overlap([lessons_in(*each.entries) for each in people]):
            why = (
                f"{people[0].name} and {people[1].name} in {folder} look like students"
            )
            doubts.append(why)
            if sum(p.entries[0].entries is not None for p in people if p.work()) > 1:
                raise Ambiguous(why)
    if doubts and len(doubts) == len(folders):
        raise Ambiguous(doubts[0])


def _owners(folder: Entry, patient: bool = False) -> tuple[list[Student], list[Entry]]:
    """The named students here, looking through wrappers, and the work with no name."""
    people: dict[str, Student] = {}
    nameless = []
    try:
        neighbours = named(_candidates(folder))
    except Ambiguous:
        if not patient:
            raise
        return [], [folder]
    for name, entry in neighbours:
        found = [Student(printable(name), [entry])] if name else []
        if entry.path.name == EARLIER or not name and entry.entries is None:
            nameless += [entry] if entry.work() else []
        elif not name or _wraps_a_download(entry):
            found, loose = _owners(entry, patient)
            nameless += loose if found else [entry] * bool(loose)
        for each in found:
            people.setdefault(
                same(each.name), Student(each.name)
            ).entries += each.entries
    return list(people.values()), nameless


def _candidates(folder: Entry) -> list[Entry]:
    """What may be a student's. A class list or a note to the marker is not."""
    return [
        entry
        for entry in folder.entries or []
        if entry.entries is not None
        or entry.is_work
        or from_download(entry)
        or entry.path.suffix.lower() in IN_PLACE_OF_WORK
        and stem(entry) != "index"
    ]


def _wraps_a_download(entry: Entry) -> bool:
    inside = _candidates(entry)
    return (
        len(inside) > 1 and not from_download(entry) and all(map(from_download, inside))
    )
