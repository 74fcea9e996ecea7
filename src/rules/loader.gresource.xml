<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/meldrack">
    <file>plugin-loader.py</file>
  </gresource>
</gresources>
