<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/meldrack/portraits">
    <file>beginner.svg</file>
    <file>easy.svg</file>
    <file>casual.svg</file>
    <file>medium.svg</file>
    <file>skilled.svg</file>
    <file>hard.svg</file>
    <file>sharp.svg</file>
    <file>master.svg</file>
    <file>expert.svg</file>
    <file>collector.svg</file>
    <file>cat.svg</file>
    <file>dog.svg</file>
    <file>panda.svg</file>
    <file>frog.svg</file>
    <file>penguin.svg</file>
    <file>bear.svg</file>
    <file>pig.svg</file>
    <file>koala.svg</file>
    <file>lion.svg</file>
    <file>mouse.svg</file>
    <file>elephant.svg</file>
    <file>monkey.svg</file>
    <file>unknown.svg</file>
  </gresource>
</gresources>
