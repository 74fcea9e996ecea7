<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/meldrack/play-area">
    <file>play-area.css</file>
    <file>mr-play-area.ui</file>
  </gresource>
</gresources>
