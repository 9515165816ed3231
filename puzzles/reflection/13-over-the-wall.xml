<!-- One colour splitter lifts two colours over a filter, and the other puts just one of them back. -->
<puzzle format="1" id="over-the-wall" title="Over the Wall" width="24" height="14" requires="bank wide narrow" intro="A coloured splitter reflects its own colours and passes the rest." nudge="Only red gets through the window. A splitter can also put a colour back into a beam.">
  <laser x="2" y="5.5" color="red green blue"/>
  <splitter id="narrow" x="5" y="5.5" angle="60" length="2.4" reflects="blue" allow="move rotate" rail="4,5.5 18.5,5.5"/>
  <splitter id="wide" x="15" y="5.5" angle="120" length="2.4" reflects="green blue" allow="move rotate" rail="4,5.5 18.5,5.5"/>
  <filter x="12" y="5.5" angle="90" length="2" passes="red"/>
  <mirror id="bank" x="12" y="12" length="3"/>
  <target x="22" y="5.5" radius="0.7" needs="red blue"/>
  <target x="19.5" y="2.25" radius="0.7" needs="green"/>
  <wall x="12" y="2.25" width="1" height="4.5"/>
  <wall x="12" y="7.75" width="1" height="2.5"/>
  <wall x="12" y="13.1" width="3" height="1.8"/>
  <wall x="21.5" y="10.75" width="5" height="6.5"/>
  <wall x="19.5" y="7" width="1" height="1"/>
  <wall x="2.5" y="10.75" width="5" height="6.5"/>
  <solution>
    <move piece="wide" x="7" y="5.5"/>
    <rotate piece="wide" angle="26.2"/>
    <move piece="narrow" x="17" y="5.5"/>
    <rotate piece="narrow" angle="153.8"/>
  </solution>
</puzzle>
