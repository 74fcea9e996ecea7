<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/meldrack/board">
    <file>felt.css</file>
    <file>count.wav</file>
    <file>deal.wav</file>
    <file>draw.wav</file>
    <file>loss.wav</file>
    <file>solved.wav</file>
    <file>tile.wav</file>
    <file>time-low.wav</file>
    <file>win.wav</file>
    <file>your-turn.wav</file>
  </gresource>
</gresources>
