<puzzle format="1" title="Spare" width="14" height="7"
        intro="Spare pieces wait in the tray below the room. Bring one out where it helps, and put it back if it does not.">
  <laser x="1.5" y="2.6" color="red"/>
  <target x="8" y="5.8" needs="red"/>
  <tray>
    <mirror id="it" angle="45" length="2"/>
  </tray>
  <solution>
    <move piece="it" x="8" y="2.6"/>
  </solution>
</puzzle>
