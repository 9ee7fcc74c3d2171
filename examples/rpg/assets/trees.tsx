<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.10" name="trees" tilewidth="32" tileheight="32" tilecount="2" columns="2">
 <image source="trees.png" width="64" height="32" />
 <tileoffset x="-8" y="-11" />
</tileset>
