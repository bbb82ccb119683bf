@echo off
rem Make `wordspread` a command in this window alone.
set "PATH=%~dp0;%PATH%"
title Wordspread
echo Type wordspread --help to see the commands.
