; Wordspread's installer, for one user and with no administrator. build.py gives the definitions.
;
; It removes only the files that it has installed, each by its name. Studies, models and the
; preferences in HKCU\Software\Wordspread are never touched.

Target amd64-unicode
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor zlib ; LZMA would take several times as long to build and to install.

!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh

!define LISTING "Software\Microsoft\Windows\CurrentVersion\Uninstall\Wordspread"
!define CLASSES "Software\Classes"
!define PYTHONW "$INSTDIR\python\pythonw.exe"
!define ICON "$INSTDIR\wordspread.ico"
!define PROMPT_LINK "$SMPROGRAMS\Wordspread Command Line.lnk"

Name "Wordspread"
BrandingText "Wordspread ${VERSION}"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Wordspread"
InstallDirRegKey HKCU "${LISTING}" "InstallLocation"

!define MUI_ICON "${STAGE}/wordspread.ico"
!define MUI_UNICON "${STAGE}/wordspread.ico"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${SIDE_PICTURE}"
!define MUI_WELCOMEPAGE_TEXT "$(Welcome)"
!define MUI_LICENSEPAGE_TEXT_BOTTOM "$(Licences)"
!define MUI_LICENSEPAGE_BUTTON "$(^NextBtn)"
!define MUI_FINISHPAGE_RUN
!define MUI_FINISHPAGE_RUN_FUNCTION Launch
!define MUI_FINISHPAGE_TEXT "$(Finished)"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(WhatStays)"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_LICENSE "${STAGE}/licences/Wordspread.txt"
!define MUI_PAGE_CUSTOMFUNCTION_LEAVE CheckFolder
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Japanese
!include texts.nsh

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName "Wordspread"
VIAddVersionKey /LANG=0 FileDescription "Wordspread Setup"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "MIT licence"

!macro Refuse text
  MessageBox MB_OK|MB_ICONEXCLAMATION "${text}" /SD IDOK
  SetErrorLevel 2
  Abort
!macroend

; Windows lets nobody write to a library that a program has loaded.
!macro WaitUntilClosed folder
  ${DoWhile} ${FileExists} "${folder}\python\python311.dll"
    ClearErrors
    FileOpen $0 "${folder}\python\python311.dll" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(StillOpen)" /SD IDCANCEL IDCANCEL`
      SetErrorLevel 2
      Quit
    ${EndIf}
  ${Loop}
!macroend

!macro TellExplorer
  System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

Function .onInit
  ${IfNot} ${AtLeastWin10}
    !insertmacro Refuse "$(TooOld)"
  ${EndIf}
FunctionEnd

Function CheckFolder
  StrLen $0 $INSTDIR
  ${If} $0 > ${LONGEST_FOLDER}
    !insertmacro Refuse "$(TooLong)"
  ${EndIf}
  ; Another program's files must not be written over.
  ${IfNot} ${FileExists} "${ICON}"
    ${If} ${FileExists} "$INSTDIR\python\python.exe"
    ${OrIf} ${FileExists} "$INSTDIR\Uninstall.exe"
      !insertmacro Refuse "$(Taken)"
    ${EndIf}
  ${EndIf}
  ClearErrors
  CreateDirectory $INSTDIR
  GetTempFileName $0 $INSTDIR
  ${If} ${Errors}
    !insertmacro Refuse "$(NotYours)"
  ${EndIf}
  Delete $0
FunctionEnd

; Only the older version's own uninstaller knows which files it had.
!macro RemoveOlder folder
  ${If} ${FileExists} "${folder}\wordspread.ico"
  ${AndIf} ${FileExists} "${folder}\Uninstall.exe"
    !insertmacro WaitUntilClosed "${folder}"
    DetailPrint "$(Removing)"
    ExecWait '"${folder}\Uninstall.exe" /S /UPGRADE _?=${folder}'
    Delete "${folder}\Uninstall.exe"
    RMDir "${folder}"
  ${EndIf}
!macroend

Section
  Call CheckFolder ; A silent installation has shown no page.
  ReadRegStr $1 HKCU "${LISTING}" "InstallLocation"
  ${If} $1 != ""
    !insertmacro RemoveOlder $1
  ${EndIf}
  !insertmacro RemoveOlder $INSTDIR

  ; These two come first, so that an installation that is broken off can be removed or repeated.
  SetOutPath $INSTDIR
  File "${STAGE}/wordspread.ico"
  WriteUninstaller "$INSTDIR\Uninstall.exe"
  DetailPrint "$(Copying)"
  SetDetailsPrint none
  File /r "${STAGE}/*"
  SetDetailsPrint both

  SetOutPath $DOCUMENTS ; It is where the shortcuts start.
  CreateDirectory $SMPROGRAMS
  CreateShortcut "$SMPROGRAMS\Wordspread.lnk" "${PYTHONW}" "-m wordspread_gui" "${ICON}"
  CreateShortcut "${PROMPT_LINK}" "$SYSDIR\cmd.exe" '/k call "$INSTDIR\bin\prompt.cmd"' "${ICON}"

  WriteRegStr HKCU "${CLASSES}\.wordspread" "" "Wordspread.Study"
  WriteRegStr HKCU "${CLASSES}\Wordspread.Study" "" "$(Study)"
  WriteRegStr HKCU "${CLASSES}\Wordspread.Study\DefaultIcon" "" "${ICON}"
  WriteRegStr HKCU "${CLASSES}\Wordspread.Study\shell\open" "FriendlyAppName" "Wordspread"
  WriteRegStr HKCU "${CLASSES}\Wordspread.Study\shell\open\command" "" \
    '"${PYTHONW}" -m wordspread_gui "%1"'
  !insertmacro TellExplorer

  WriteRegStr HKCU "${LISTING}" "DisplayName" "Wordspread"
  WriteRegStr HKCU "${LISTING}" "DisplayVersion" "${VERSION}"
  WriteRegStr HKCU "${LISTING}" "DisplayIcon" "${ICON}"
  WriteRegStr HKCU "${LISTING}" "InstallLocation" $INSTDIR
  WriteRegStr HKCU "${LISTING}" "UninstallString" '"$INSTDIR\Uninstall.exe"'
  WriteRegDWORD HKCU "${LISTING}" "EstimatedSize" ${KILOBYTES}
  WriteRegDWORD HKCU "${LISTING}" "NoModify" 1
  WriteRegDWORD HKCU "${LISTING}" "NoRepair" 1
SectionEnd

Function Launch
  Exec '"${PYTHONW}" -m wordspread_gui'
FunctionEnd

Section Uninstall
  !insertmacro WaitUntilClosed $INSTDIR
  DetailPrint "$(Removing)"
  SetDetailsPrint none
  !include "${REMOVAL}"
  ; PyTorch's build for a GPU is a large download, so it outlives an upgrade.
  ClearErrors
  ${GetOptions} $CMDLINE "/UPGRADE" $0
  ${If} ${Errors}
    RMDir /r "$INSTDIR\cuda-torch"
  ${EndIf}
  Delete "$INSTDIR\Uninstall.exe"
  Delete "${ICON}" ; It marks the folder as ours, in case the removal is broken off.
  RMDir $INSTDIR
  SetDetailsPrint both

  Delete "$SMPROGRAMS\Wordspread.lnk"
  Delete "${PROMPT_LINK}"
  DeleteRegKey HKCU "${CLASSES}\.wordspread"
  DeleteRegKey HKCU "${CLASSES}\Wordspread.Study"
  DeleteRegKey HKCU "${LISTING}"
  !insertmacro TellExplorer
SectionEnd
