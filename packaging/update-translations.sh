#!/bin/sh
# Bring the Japanese file up to date with the source. Then translate what is new in pyside6-linguist.
set -eu
cd "$(dirname "$0")/.."
.venv/bin/pyside6-lupdate -extensions py engine gui \
    -tr-function-alias tr+=counted,QT_TR_NOOP+=later -locations none -no-obsolete \
    -target-language ja -ts resources/wordspread_resources/translations/ja.ts
