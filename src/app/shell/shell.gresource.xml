<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/meldrack/shell">
    <file>mr-preferences.ui</file>
  </gresource>
</gresources>
