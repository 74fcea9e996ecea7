<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/meldrack/board">
    <file>tile.wav</file>
    <file>time-low.wav</file>
    <file>your-turn.wav</file>
  </gresource>
</gresources>
