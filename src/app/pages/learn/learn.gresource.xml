<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/meldrack/learn">
    <file>learn.css</file>
  </gresource>
</gresources>
