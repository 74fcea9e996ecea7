<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/meldrack/play">
    <file>mr-play-page.ui</file>
    <file>mr-score-card.ui</file>
    <file>mr-score-row.ui</file>
    <file>mr-seat.ui</file>
    <file>mr-turn-log.ui</file>
    <file>play.css</file>
  </gresource>
</gresources>
