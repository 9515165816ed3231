<!-- The half that the splitter spills is led round a loop, and gives up half of itself on every lap. -->
<puzzle format="1" id="every-last-drop" title="Every Last Drop" width="24" height="14" requires="double-duty gate" intro="This target needs most of the light. Half is not enough." nudge="The spilt light can reach the target only by way of the splitter. What if it came from below?">
  <pit x="18" y="7" width="12" height="5"/>
  <laser x="2" y="7" color="violet"/>
  <splitter id="gate" x="15" y="7" angle="45" length="4"/>
  <mirror x="15" y="2.5" angle="45" length="2.4"/>
  <target x="21.5" y="7" radius="0.8" needs="violet" min-intensity="0.85"/>
  <wall x="21" y="11.75" width="6" height="4.5"/>
  <wall x="21" y="2.25" width="6" height="4.5"/>
  <wall x="9.5" y="9" width="3" height="1"/>
  <wall x="9.5" y="5" width="3" height="1"/>
  <wall x="1.5" y="12" width="3" height="4"/>
  <wall x="1.5" y="2" width="3" height="4"/>
  <tray>
    <mirror id="first" angle="135" length="2.4"/>
    <mirror id="second" angle="45" length="2.4"/>
    <mirror id="third" angle="135" length="2.4"/>
  </tray>
  <solution>
    <move piece="first" x="15" y="11.5"/>
    <move piece="second" x="6" y="11.5"/>
    <move piece="third" x="6" y="2.5"/>
  </solution>
</puzzle>
