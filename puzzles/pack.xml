<pack format="1" id="campaign" title="The campaign">
</pack>
