<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/meldrack/widgets">
    <file>widgets.css</file>
  </gresource>
</gresources>
