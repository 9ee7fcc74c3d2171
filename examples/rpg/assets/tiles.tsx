<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.10" name="tiles" tilewidth="16" tileheight="16" tilecount="224" columns="16">
 <image source="tiles.png" width="256" height="224" />
 <tile id="0" type="wall">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="tall" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="cost" type="int" value="2" />
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="cost" type="int" value="2" />
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="cost" type="int" value="2" />
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="cost" type="int" value="2" />
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="cost" type="int" value="2" />
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="cost" type="int" value="2" />
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="cost" type="int" value="2" />
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="cost" type="int" value="2" />
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="cost" type="int" value="2" />
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="cost" type="int" value="6" />
  </properties>
 </tile>
 <tile id="14">
  <properties>
   <property name="cost" type="int" value="6" />
  </properties>
 </tile>
 <tile id="15">
  <properties>
   <property name="cost" type="int" value="6" />
  </properties>
 </tile>
 <tile id="32">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="32" duration="225" />
   <frame tileid="33" duration="225" />
   <frame tileid="34" duration="225" />
   <frame tileid="35" duration="225" />
  </animation>
 </tile>
 <tile id="36">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="36" duration="225" />
   <frame tileid="37" duration="225" />
   <frame tileid="38" duration="225" />
   <frame tileid="39" duration="225" />
  </animation>
 </tile>
 <tile id="41">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="41" duration="225" />
   <frame tileid="42" duration="225" />
   <frame tileid="43" duration="225" />
   <frame tileid="44" duration="225" />
  </animation>
 </tile>
 <tile id="45">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="45" duration="225" />
   <frame tileid="46" duration="225" />
   <frame tileid="47" duration="225" />
   <frame tileid="48" duration="225" />
  </animation>
 </tile>
 <tile id="49">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="49" duration="225" />
   <frame tileid="50" duration="225" />
   <frame tileid="51" duration="225" />
   <frame tileid="52" duration="225" />
  </animation>
 </tile>
 <tile id="53">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="53" duration="225" />
   <frame tileid="54" duration="225" />
   <frame tileid="55" duration="225" />
   <frame tileid="56" duration="225" />
  </animation>
 </tile>
 <tile id="57">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="57" duration="225" />
   <frame tileid="58" duration="225" />
   <frame tileid="59" duration="225" />
   <frame tileid="60" duration="225" />
  </animation>
 </tile>
 <tile id="61">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="61" duration="225" />
   <frame tileid="62" duration="225" />
   <frame tileid="63" duration="225" />
   <frame tileid="64" duration="225" />
  </animation>
 </tile>
 <tile id="65">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="65" duration="225" />
   <frame tileid="66" duration="225" />
   <frame tileid="67" duration="225" />
   <frame tileid="68" duration="225" />
  </animation>
 </tile>
 <tile id="71">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="tall" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="72">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="tall" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="73">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="74">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="tall" type="bool" value="false" />
   <property name="becomes" type="int" value="76" />
  </properties>
 </tile>
 <tile id="76">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="tall" type="bool" value="false" />
   <property name="becomes" type="int" value="78" />
   <property name="debris" type="color" value="#6fc45a" />
  </properties>
 </tile>
 <tile id="77">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="tall" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="78">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="tall" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="79">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="tall" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="80">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="tall" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="81">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="tall" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="82">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="tall" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="83">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="tall" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="84">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="tall" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="85">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="tall" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="86">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="tall" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="87">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="tall" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="88">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="tall" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="89">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="tall" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="90">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="tall" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="91">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="tall" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="92">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="tall" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="93">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="tall" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="94">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="tall" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="95">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="tall" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="96">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="tall" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="97">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="tall" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="98">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="tall" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="99">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="tall" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="100">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="tall" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="101">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="tall" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="102">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="tall" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="103">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="tall" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="104">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="tall" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="105">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="tall" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="106">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="tall" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="107">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="tall" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="108">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="tall" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="109">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="tall" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="110">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="tall" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="111">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="tall" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="112">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="tall" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="113">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="tall" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="114">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="tall" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="115">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="tall" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="116">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="tall" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="117">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="tall" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="118">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="tall" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="119">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="tall" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="120">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="tall" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="121">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="tall" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="122">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="tall" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="123">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="tall" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="124">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="tall" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="125">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="tall" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="126">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="tall" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="127">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="tall" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="128">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="tall" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="130">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="tall" type="bool" value="false" />
   <property name="becomes" type="int" value="132" />
   <property name="debris" type="color" value="#b07a48" />
  </properties>
 </tile>
 <tile id="131">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="tall" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="132">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="tall" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="133">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="tall" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="134">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="tall" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="135">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="tall" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="136">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="tall" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="137">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="tall" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="138">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="tall" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="139">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="tall" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="140">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="tall" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="141">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="tall" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="142">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="tall" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="143">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="tall" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="144">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="tall" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="145">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="tall" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="146">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="tall" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="147" type="wall">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="tall" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="148" type="wall">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="tall" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="149" type="wall">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="tall" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="150" type="wall">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="tall" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="151" type="wall">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="tall" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="162" type="wall">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="tall" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="163" type="wall">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="tall" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="164" type="wall">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="tall" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="165" type="wall">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="tall" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="166">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="166" duration="225" />
   <frame tileid="167" duration="225" />
   <frame tileid="168" duration="225" />
   <frame tileid="169" duration="225" />
  </animation>
 </tile>
 <tile id="171">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="becomes" type="int" value="173" />
  </properties>
 </tile>
 <tile id="173">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="becomes" type="int" value="175" />
  </properties>
 </tile>
 <tile id="174">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="174" duration="225" />
   <frame tileid="175" duration="225" />
   <frame tileid="176" duration="225" />
   <frame tileid="177" duration="225" />
  </animation>
 </tile>
 <tile id="178">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="178" duration="225" />
   <frame tileid="179" duration="225" />
   <frame tileid="180" duration="225" />
   <frame tileid="181" duration="225" />
  </animation>
 </tile>
 <tile id="182">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="182" duration="225" />
   <frame tileid="183" duration="225" />
   <frame tileid="184" duration="225" />
   <frame tileid="185" duration="225" />
  </animation>
 </tile>
 <tile id="186">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="186" duration="225" />
   <frame tileid="187" duration="225" />
   <frame tileid="188" duration="225" />
   <frame tileid="189" duration="225" />
  </animation>
 </tile>
 <tile id="190">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="190" duration="225" />
   <frame tileid="191" duration="225" />
   <frame tileid="192" duration="225" />
   <frame tileid="193" duration="225" />
  </animation>
 </tile>
 <tile id="194">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="194" duration="225" />
   <frame tileid="195" duration="225" />
   <frame tileid="196" duration="225" />
   <frame tileid="197" duration="225" />
  </animation>
 </tile>
 <tile id="198" type="wall">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="tall" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="199" type="wall">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="tall" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="200">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="200" duration="225" />
   <frame tileid="201" duration="225" />
   <frame tileid="202" duration="225" />
   <frame tileid="203" duration="225" />
  </animation>
 </tile>
 <tile id="204" type="wall">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="tall" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="205" type="wall">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="tall" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="207">
  <animation>
   <frame tileid="207" duration="300" />
   <frame tileid="208" duration="300" />
   <frame tileid="209" duration="300" />
  </animation>
 </tile>
 <tile id="210">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="tall" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="212" type="wall">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="tall" type="bool" value="true" />
   <property name="becomes" type="int" value="132" />
   <property name="debris" type="color" value="#77739c" />
  </properties>
 </tile>
 <tile id="213">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="214">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="tall" type="bool" value="false" />
   <property name="becomes" type="int" value="216" />
  </properties>
 </tile>
 <tile id="215" type="wall">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="tall" type="bool" value="true" />
   <property name="becomes" type="int" value="0" />
  </properties>
 </tile>
 <tile id="216" type="wall">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="tall" type="bool" value="true" />
   <property name="becomes" type="int" value="0" />
  </properties>
 </tile>
</tileset>
