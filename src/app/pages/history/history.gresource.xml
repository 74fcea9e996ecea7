<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/meldrack/history">
    <file>history.css</file>
  </gresource>
</gresources>
