#!/usr/bin/env python3
"""Runs the examples of the manual, and follows its links. docs/contributing.md says how to write an example.

Usage: run_examples.py PROGRAM_FOLDER [PAGE ...]
"""
import os
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
FENCE = re.compile(r'^```(\w*)(?: file=(\S+))?\n(.*?)^```$', re.M | re.S)
# A rule, a colon and a state. One with a name in capitals or an ellipsis is a pattern, and no example.
POSITION = re.compile(r'(?!.*(?:…|\b[A-Z]{4,}\b))(?:(?:misere|sj|every) )?[a-z]\w*(?:\(.*\))?: \S.*')


@dataclass(frozen=True)
class Reader:
    """Someone who follows one page from its top, in a folder that looks like a built checkout."""

    folder: Path
    programs: Path

    def enter(self, command: str) -> tuple[int, str]:
        path = f'{self.programs}{os.pathsep}{os.environ["PATH"]}'
        done = subprocess.run(['bash', '-c', command], cwd=self.folder, stdin=subprocess.DEVNULL,
                              env=os.environ | {'PATH': path, 'LANGUAGE': 'en', 'LC_ALL': 'C.UTF-8'},
                              stdout=subprocess.PIPE, stderr=subprocess.STDOUT, encoding='utf-8', timeout=120)
        return done.returncode, done.stdout

    def faults_of_session(self, session: str) -> Iterator[str]:
        for exchange in re.split(r'^\$ ', session, flags=re.M)[1:]:
            command, _, shown = exchange.partition('\n')
            status, printed = self.enter(command)
            pattern = ''.join(r'(?:.*\n)*' if line == '...' else re.escape(line) + '\n' for line in shown.splitlines())
            if not re.fullmatch(pattern, printed) or (status != 0 and not printed):
                yield f'$ {command}\nended with status {status}, and printed:\n{printed}'

    def faults_of_position(self, position: str) -> Iterator[str]:
        done = subprocess.run([self.programs / 'nimscope-cli', 'solve', position, '--seconds', '1'],
                              cwd=self.folder, capture_output=True, encoding='utf-8')
        if done.returncode not in (0, 3):
            yield f'`{position}` is refused: {done.stderr}'


def faults_of_setup(script: str) -> Iterator[str]:
    """These commands install or build, so they are only read."""
    if subprocess.run(['bash', '-n'], input=script, encoding='utf-8').returncode != 0:
        yield f'this is not valid shell:\n{script}'
    if re.search(r'nimscope-cli |--export', script):
        yield f'this must be a console block, so that it is run:\n{script}'


def anchors_of(page: Path) -> set[str]:
    headings = re.findall(r'^#+ (.*)', FENCE.sub('', page.read_text('utf-8')), re.M)
    return {re.sub(r'[^\w\- ]', '', heading.lower()).replace(' ', '-') for heading in headings}


def faults_of_links(page: Path, prose: str) -> Iterator[str]:
    for path, anchor in re.findall(r'\]\((?!https?:)([^)#]*)#?([^)]*)\)', re.sub(r'`[^`]*`', '', prose)):
        target = page.parent / path if path else page
        if not target.exists() or (anchor and anchor not in anchors_of(target)):
            yield f'the link to {path}#{anchor} leads nowhere'


def faults_of_page(page: Path, reader: Reader) -> Iterator[str]:
    text = page.read_text('utf-8')
    blocks: list[tuple[str, str, str]] = FENCE.findall(text)
    sessions = ''.join(body for language, _, body in blocks if language == 'console')
    for language, name, body in blocks:
        if language == 'console':
            yield from reader.faults_of_session(body)
        elif language == 'sh':
            yield from faults_of_setup(body)
        elif name and name in sessions:
            (reader.folder / name).write_text(body, 'utf-8')
        elif language != 'mermaid':
            yield f'no command uses this example:\n{body}'
    commands = re.findall(r'^  ([a-z-]+) ', (ROOT / 'dev').read_text('utf-8'), re.M)
    yield from (f'./dev has no command {name}' for name in re.findall(r'\./dev ([a-z-]+)', text) if name not in commands)
    prose = FENCE.sub('', text)
    for code in dict.fromkeys(re.findall(r'`([^`]+)`', prose)):
        if POSITION.fullmatch(code):
            yield from reader.faults_of_position(code.replace('\\|', '|'))
    yield from faults_of_links(page, prose)


def main() -> int:
    programs = Path(sys.argv[1]).resolve()
    pages = [Path(name).resolve() for name in sys.argv[2:]] or [ROOT / 'README.md', *sorted(ROOT.glob('docs/*.md'))]
    faults = 0
    for page in pages:
        with tempfile.TemporaryDirectory() as name:
            folder = Path(name)
            (folder / 'resources').symlink_to(ROOT / 'resources')
            (folder / 'build').mkdir()
            (folder / 'build/bin').symlink_to(programs)
            for fault in faults_of_page(page, Reader(folder, programs)):
                print(f'{page.relative_to(ROOT)}: {fault}\n')
                faults += 1
    print(f'{faults} faults in {len(pages)} pages')
    return 1 if faults else 0


if __name__ == '__main__':
    sys.exit(main())
