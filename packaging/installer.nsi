; Installs for the current user, so it needs no administrator. Uninstalling leaves the data folder.
; makensis -DVERSION=… -DSOURCE=folder -DOUTPUT=file
Target amd64-unicode
SetCompressor /SOLID lzma
RequestExecutionLevel user
Name "Ludoteca"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Ludoteca"

!define UNINSTALL "Software\Microsoft\Windows\CurrentVersion\Uninstall\Ludoteca"
!define MUI_ICON "ludoteca.ico"
!define MUI_UNICON "ludoteca.ico"
!define MUI_FINISHPAGE_RUN "$INSTDIR\ludoteca.exe"
!include MUI2.nsh
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE "Spanish"
!insertmacro MUI_LANGUAGE "English"

; Tells Explorer that file types have changed.
!define REFRESH "System::Call 'shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)'"

!macro Register ENDING TITLE
  WriteRegStr HKCU "Software\Classes\.${ENDING}" "" "Ludoteca.${ENDING}"
  WriteRegStr HKCU "Software\Classes\Ludoteca.${ENDING}" "" "${TITLE}"
  WriteRegStr HKCU "Software\Classes\Ludoteca.${ENDING}\DefaultIcon" "" "$INSTDIR\ludoteca.exe,0"
  WriteRegStr HKCU "Software\Classes\Ludoteca.${ENDING}\shell\open\command" "" '"$INSTDIR\ludoteca.exe" "%1"'
!macroend

Section
  SetOutPath "$INSTDIR"
  File /r "${SOURCE}/*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$SMPROGRAMS\Ludoteca.lnk" "$INSTDIR\ludoteca.exe"
  CreateShortcut "$DESKTOP\Ludoteca.lnk" "$INSTDIR\ludoteca.exe"
  !insertmacro Register ludo "Paquete de Ludoteca"
  !insertmacro Register ludores "Resultados de Ludoteca"
  WriteRegStr HKCU "${UNINSTALL}" DisplayName "Ludoteca"
  WriteRegStr HKCU "${UNINSTALL}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${UNINSTALL}" DisplayIcon "$INSTDIR\ludoteca.exe"
  WriteRegStr HKCU "${UNINSTALL}" UninstallString '"$INSTDIR\uninstall.exe"'
  ${REFRESH}
SectionEnd

Section "Uninstall"
  Delete "$INSTDIR\ludoteca.exe"
  Delete "$INSTDIR\guia-docente.txt"
  Delete "$INSTDIR\uninstall.exe"
  RMDir /r "$INSTDIR\licenses"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\Ludoteca.lnk"
  Delete "$DESKTOP\Ludoteca.lnk"
  DeleteRegKey HKCU "Software\Classes\.ludo"
  DeleteRegKey HKCU "Software\Classes\.ludores"
  DeleteRegKey HKCU "Software\Classes\Ludoteca.ludo"
  DeleteRegKey HKCU "Software\Classes\Ludoteca.ludores"
  DeleteRegKey HKCU "${UNINSTALL}"
  ${REFRESH}
SectionEnd
