<!-- One splitter makes three beams when the half that it passed is brought back to it. -->
<puzzle format="1" id="second-helping" title="Second Helping" width="24" height="14" requires="double-duty splitter bank" intro="A splitter passes half of the light and reflects the other half." nudge="There are three targets and only two beams. Could one be split again?">
  <laser x="2" y="7" color="yellow"/>
  <splitter id="half" x="10" y="7" angle="60" allow="rotate"/>
  <mirror id="return" x="20" y="7" angle="120" allow="rotate"/>
  <mirror id="bank" x="15" y="12"/>
  <target x="10" y="11.5" radius="0.9" needs="yellow"/>
  <target x="5.5" y="2.5" radius="0.9" needs="yellow"/>
  <target x="14.5" y="2.5" radius="0.9" needs="yellow"/>
  <wall x="15" y="13.1" width="3" height="1.8"/>
  <wall x="10" y="1.5" width="2" height="3"/>
  <wall x="2.5" y="12" width="5" height="4"/>
  <wall x="21.5" y="2" width="5" height="4"/>
  <solution>
    <rotate piece="half" angle="157.5"/>
    <rotate piece="return" angle="67.5"/>
  </solution>
</puzzle>
