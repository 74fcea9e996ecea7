<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/meldrack/rules">
    <file>rules.css</file>
  </gresource>
</gresources>
