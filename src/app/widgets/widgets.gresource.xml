<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/meldrack/widgets">
    <file>mr-main-menu.ui</file>
    <file>widgets.css</file>
  </gresource>
</gresources>
