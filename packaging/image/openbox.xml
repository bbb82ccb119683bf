<?xml version="1.0" encoding="UTF-8"?>
<!-- The window fills the browser's tab, and its dialogs can be moved. There is no desktop. -->
<openbox_config xmlns="http://openbox.org/3.4/rc">
  <desktops><number>1</number></desktops>
  <theme><name>Clearlooks</name><titleLayout>LC</titleLayout></theme>
  <mouse>
    <context name="Titlebar">
      <mousebind button="Left" action="Drag"><action name="Move"/></mousebind>
    </context>
    <context name="Close">
      <mousebind button="Left" action="Click"><action name="Close"/></mousebind>
    </context>
    <context name="Client">
      <mousebind button="Left" action="Press"><action name="Focus"/><action name="Raise"/></mousebind>
    </context>
  </mouse>
  <applications>
    <application type="normal" role="main"><decor>no</decor><maximized>yes</maximized></application>
  </applications>
</openbox_config>
