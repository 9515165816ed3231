<puzzle format="1" title="Black hole" width="14" height="7"
        intro="It curves the light within its circle, the more the closer it passes, and swallows what comes too close.">
  <laser id="laser" x="1.5" y="6.3" color="yellow" allow="move"/>
  <black-hole id="it" x="7.5" y="3.2" reach="3"/>
  <solution>
    <move piece="laser" x="1.5" y="4.9"/>
    <wait seconds="1"/>
    <move piece="laser" x="1.5" y="3.6"/>
  </solution>
</puzzle>
