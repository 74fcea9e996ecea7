<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/meldrack/shell">
    <file>mr-main-menu.ui</file>
  </gresource>
</gresources>
