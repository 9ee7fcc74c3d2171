<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="tiles" tilewidth="16" tileheight="16" tilecount="176" columns="16">
 <image source="tiles.png" width="256" height="176"/>
 <tile id="0"><animation><frame tileid="0" duration="190"/><frame tileid="1" duration="190"/><frame tileid="2" duration="190"/><frame tileid="3" duration="190"/></animation></tile>
 <tile id="4"><animation><frame tileid="4" duration="190"/><frame tileid="5" duration="190"/><frame tileid="6" duration="190"/><frame tileid="7" duration="190"/></animation></tile>
 <tile id="69"><animation><frame tileid="69" duration="60"/><frame tileid="70" duration="60"/><frame tileid="71" duration="60"/><frame tileid="72" duration="60"/></animation></tile>
 <tile id="73"><objectgroup><object id="1"><polygon points="0,16 16,8 16,16"/></object></objectgroup></tile>
 <tile id="74"><objectgroup><object id="1"><polygon points="0,8 16,0 16,16 0,16"/></object></objectgroup></tile>
 <tile id="75"><objectgroup><object id="1" width="16" height="16"></object></objectgroup></tile>
 <tile id="76"><objectgroup><object id="1" width="16" height="16"></object></objectgroup></tile>
 <tile id="77"><objectgroup><object id="1" width="16" height="16"></object></objectgroup></tile>
 <tile id="78"><objectgroup><object id="1" width="16" height="16"></object></objectgroup></tile>
 <tile id="79"><objectgroup><object id="1" width="16" height="16"></object></objectgroup></tile>
 <tile id="80"><objectgroup><object id="1" width="16" height="16"></object></objectgroup></tile>
 <tile id="81"><properties><property name="one_way" type="bool" value="true"/></properties><objectgroup><object id="1" width="16" height="5"/></objectgroup></tile>
 <tile id="82"><properties><property name="one_way" type="bool" value="true"/></properties><objectgroup><object id="1" width="16" height="5"/></objectgroup></tile>
 <tile id="83"><properties><property name="one_way" type="bool" value="true"/></properties><objectgroup><object id="1" width="16" height="5"/></objectgroup></tile>
 <tile id="84"><objectgroup><object id="1" width="16" height="16"></object></objectgroup></tile>
 <tile id="85"><objectgroup><object id="1" width="16" height="16"></object></objectgroup></tile>
 <tile id="86"><objectgroup><object id="1" width="16" height="16"></object></objectgroup></tile>
 <tile id="87"><objectgroup><object id="1" width="16" height="16"></object></objectgroup></tile>
 <tile id="88"><objectgroup><object id="1" width="16" height="16"></object></objectgroup></tile>
 <tile id="89"><objectgroup><object id="1" width="16" height="16"></object></objectgroup></tile>
 <tile id="90"><objectgroup><object id="1" width="16" height="16"></object></objectgroup></tile>
 <tile id="91"><objectgroup><object id="1" width="16" height="16"></object></objectgroup></tile>
 <tile id="92"><objectgroup><object id="1" width="16" height="16"></object></objectgroup></tile>
 <tile id="93"><objectgroup><object id="1" width="16" height="16"></object></objectgroup></tile>
 <tile id="94"><objectgroup><object id="1" width="16" height="16"></object></objectgroup></tile>
 <tile id="95"><objectgroup><object id="1" width="16" height="16"></object></objectgroup></tile>
 <tile id="96"><objectgroup><object id="1" width="16" height="16"></object></objectgroup></tile>
 <tile id="97"><objectgroup><object id="1"><polygon points="0,0 16,16 0,16"/></object></objectgroup></tile>
 <tile id="98"><objectgroup><object id="1" width="16" height="16"></object></objectgroup></tile>
 <tile id="99"><objectgroup><object id="1" width="16" height="16"></object></objectgroup></tile>
 <tile id="100"><objectgroup><object id="1" width="16" height="16"></object></objectgroup></tile>
 <tile id="101"><objectgroup><object id="1" width="16" height="16"></object></objectgroup></tile>
 <tile id="102"><objectgroup><object id="1" width="16" height="16"></object></objectgroup></tile>
 <tile id="103"><objectgroup><object id="1" width="16" height="16"></object></objectgroup></tile>
 <tile id="104"><objectgroup><object id="1" width="16" height="16"></object></objectgroup></tile>
 <tile id="105"><objectgroup><object id="1" width="16" height="16"></object></objectgroup></tile>
 <tile id="106"><objectgroup><object id="1" width="16" height="16"></object></objectgroup></tile>
 <tile id="107"><objectgroup><object id="1" width="16" height="16"></object></objectgroup></tile>
 <tile id="108"><objectgroup><object id="1"><polygon points="0,0 16,16 0,16"/></object></objectgroup></tile>
 <tile id="109"><objectgroup><object id="1" width="16" height="16"></object></objectgroup></tile>
 <tile id="110"><objectgroup><object id="1" width="16" height="16"></object></objectgroup></tile>
 <tile id="111"><objectgroup><object id="1" width="16" height="16"></object></objectgroup></tile>
 <tile id="112"><objectgroup><object id="1" width="16" height="16"></object></objectgroup></tile>
 <tile id="113"><objectgroup><object id="1" width="16" height="16"></object></objectgroup></tile>
 <tile id="114"><objectgroup><object id="1" width="16" height="16"></object></objectgroup></tile>
 <tile id="115"><objectgroup><object id="1" width="16" height="16"></object></objectgroup></tile>
 <tile id="116"><objectgroup><object id="1" width="16" height="16"></object></objectgroup></tile>
 <tile id="117"><objectgroup><object id="1" width="16" height="16"></object></objectgroup></tile>
 <tile id="118"><objectgroup><object id="1"><polygon points="0,0 16,8 16,16 0,16"/></object></objectgroup></tile>
 <tile id="119"><objectgroup><object id="1"><polygon points="0,8 16,16 0,16"/></object></objectgroup></tile>
 <tile id="120"><objectgroup><object id="1" width="16" height="16"></object></objectgroup></tile>
 <tile id="121"><objectgroup><object id="1" width="16" height="16"></object></objectgroup></tile>
 <tile id="122"><objectgroup><object id="1" width="16" height="16"></object></objectgroup></tile>
 <tile id="123"><objectgroup><object id="1" width="16" height="16"></object></objectgroup></tile>
 <tile id="124"><objectgroup><object id="1" width="16" height="16"></object></objectgroup></tile>
 <tile id="125"><objectgroup><object id="1" width="16" height="16"></object></objectgroup></tile>
 <tile id="126"><objectgroup><object id="1" width="16" height="16"></object></objectgroup></tile>
 <tile id="127"><objectgroup><object id="1" width="16" height="16"></object></objectgroup></tile>
 <tile id="128"><objectgroup><object id="1" width="16" height="16"></object></objectgroup></tile>
 <tile id="129"><objectgroup><object id="1" width="16" height="16"></object></objectgroup></tile>
 <tile id="130"><objectgroup><object id="1" width="16" height="16"></object></objectgroup></tile>
 <tile id="131"><objectgroup><object id="1" width="16" height="16"></object></objectgroup></tile>
 <tile id="132"><objectgroup><object id="1" width="16" height="16"></object></objectgroup></tile>
 <tile id="133"><objectgroup><object id="1" width="16" height="16"></object></objectgroup></tile>
 <tile id="134"><objectgroup><object id="1" width="16" height="16"></object></objectgroup></tile>
 <tile id="135"><objectgroup><object id="1" width="16" height="16"></object></objectgroup></tile>
 <tile id="136"><animation><frame tileid="136" duration="255"/><frame tileid="137" duration="255"/><frame tileid="138" duration="255"/><frame tileid="139" duration="255"/></animation></tile>
 <tile id="140"><animation><frame tileid="140" duration="228"/><frame tileid="141" duration="228"/><frame tileid="142" duration="228"/><frame tileid="143" duration="228"/></animation></tile>
 <tile id="144"><animation><frame tileid="144" duration="237"/><frame tileid="145" duration="237"/><frame tileid="146" duration="237"/><frame tileid="147" duration="237"/></animation></tile>
 <tile id="148"><animation><frame tileid="148" duration="246"/><frame tileid="149" duration="246"/><frame tileid="150" duration="246"/><frame tileid="151" duration="246"/></animation></tile>
 <tile id="152"><animation><frame tileid="152" duration="219"/><frame tileid="153" duration="219"/><frame tileid="154" duration="219"/><frame tileid="155" duration="219"/></animation></tile>
 <tile id="156"><animation><frame tileid="156" duration="210"/><frame tileid="157" duration="210"/><frame tileid="158" duration="210"/><frame tileid="159" duration="210"/></animation></tile>
</tileset>
