<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="props" tilewidth="112" tileheight="112" tilecount="7" columns="7">
 <image source="props.png" width="784" height="112"/>
</tileset>
