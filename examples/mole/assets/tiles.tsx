<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="tiles" tilewidth="16" tileheight="16" tilecount="12" columns="12">
 <image source="tiles.png" width="192" height="16"/>
 <tile id="0" type="earth"/>
 <tile id="1" type="earth"/>
 <tile id="2" type="stone"/>
 <tile id="3" type="boulder">
  <properties><property name="falls" type="bool" value="true"/></properties>
 </tile>
 <tile id="4" type="gem">
  <animation>
   <frame tileid="4" duration="900"/>
   <frame tileid="5" duration="90"/>
   <frame tileid="6" duration="120"/>
   <frame tileid="5" duration="90"/>
  </animation>
 </tile>
 <tile id="7" type="door"/>
 <tile id="8" type="exit"/>
</tileset>
