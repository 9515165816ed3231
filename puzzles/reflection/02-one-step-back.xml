<!-- The far mirror can be seen only from over the pit, so the beam must first be sent away from it. -->
<puzzle format="1" id="one-step-back" title="One Step Back" width="24" height="14" requires="bank" intro="Drag the spare mirror from the tray. Nothing can stand on a pit." nudge="The steel mirror can see the far one. Can you see the steel mirror?">
  <pit x="18.5" y="3" width="9" height="4"/>
  <laser x="4" y="3" color="violet"/>
  <mirror id="bank" x="3" y="11" angle="67.5" length="2"/>
  <mirror id="far" x="21" y="11" angle="135" length="2.4" allow="rotate"/>
  <target x="15.2" y="8.9" radius="0.7" needs="violet"/>
  <wall x="14" y="7.25" width="10" height="1.5"/>
  <wall x="13.5" y="9.05" width="1" height="2.1"/>
  <wall x="12" y="13.5" width="24" height="1"/>
  <wall x="1" y="4" width="2" height="8"/>
  <tray>
    <mirror id="spare" angle="90" length="2.4" allow="rotate"/>
  </tray>
  <solution>
    <move piece="spare" x="11" y="3"/>
    <rotate piece="spare" angle="67.5"/>
    <rotate piece="far" angle="100"/>
  </solution>
</puzzle>
